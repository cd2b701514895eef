digit-group-separator = .

stop-cancelled = Sie haben die Prüfung abgebrochen.
stop-budget = Die Grenze von { $loads } Seitenaufrufen ist erreicht.
stop-wall-captcha = Die Website verlangt den Nachweis, dass Sie ein Mensch sind. Dort endete die Prüfung.
stop-wall-sign-in = Die Website verlangt eine Anmeldung. Dort endete die Prüfung.
stop-rate-limited = Die Website bat um weniger Anfragen (429), deshalb endete die Prüfung.
stop-timeout = Die Website hat nicht rechtzeitig geantwortet.
stop-closed = Der Arbeits-Tab wurde geschlossen.
stop-status = Die Website antwortete mit Fehler { $status }.
stop-unreachable = Die Seite war nicht erreichbar: { $cause }
stop-left-site = Die Website führte woandershin ({ $origin }), wo viceversa nicht nachsehen darf.
stop-unreadable = Die Seite ließ sich nicht lesen: { $cause }
stop-browser = Der Browser konnte einen Schritt nicht ausführen: { $cause }
stop-node-gone = Die Seite hat sich während der Bedienung ständig verändert.
activity-pausing = Die Website bat um eine Pause. Warte { $seconds } s
activity-reading = Lese die Seite
notice-lesson-dropped = Was Sie viceversa über diese Website beigebracht haben, passt nicht mehr zur Seite und wurde verworfen.

store-full = Der Browser hat keinen Platz mehr für viceversa. Löschen Sie frühere Berichte, um Platz zu schaffen.
store-failed = Der Browser konnte es nicht speichern: { $cause }
store-newer = Dies wurde von einer neueren Version von viceversa gespeichert. Aktualisieren Sie viceversa, um es zu öffnen.
store-damaged = Das Gespeicherte lässt sich nicht mehr lesen: { $cause }

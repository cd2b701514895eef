digit-group-separator = ,

stop-cancelled = You cancelled the check.
stop-budget = The limit of { $loads } page loads was reached.
stop-wall-captcha = The site asks to prove that you are a person, so the check stopped there.
stop-wall-sign-in = The site asks you to sign in, so the check stopped there.
stop-rate-limited = The site asked for fewer requests (429), so the check stopped.
stop-timeout = The site did not answer in time.
stop-closed = The working tab was closed.
stop-status = The site answered with error { $status }.
stop-unreachable = The page could not be reached: { $cause }
stop-left-site = The site led somewhere else ({ $origin }), where viceversa may not look.
stop-unreadable = The page could not be read: { $cause }
stop-browser = The browser could not do what was needed: { $cause }
stop-node-gone = The page kept changing while it was being used.
activity-pausing = The site asked for a pause. Waiting { $seconds } s
activity-reading = Reading the page
notice-lesson-dropped = What you taught viceversa about this site no longer fits the page, so it was dropped.

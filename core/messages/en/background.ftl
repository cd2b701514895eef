store-full = The browser has no room left for viceversa. Delete some past reports to make room.
store-failed = The browser could not save it: { $cause }
store-newer = This was saved by a newer version of viceversa. Update viceversa to open it.
store-damaged = What was saved can no longer be read: { $cause }

"""Help, shown inside the page, since leaving the page would take down a room."""

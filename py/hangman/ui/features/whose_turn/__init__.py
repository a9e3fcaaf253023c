"""Who is playing, on a device that has several players."""

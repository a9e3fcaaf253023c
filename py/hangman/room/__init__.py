"""The protocol of online rooms. It does no I/O: a Transport and a clock are passed in."""

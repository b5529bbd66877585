"""The local web page: a server on loopback over the Python API, and the files that it serves."""

"""The checks that gates are made of. A rule is a pure function; the recovery matrix decides what follows."""

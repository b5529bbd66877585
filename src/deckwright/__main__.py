"""`python -m deckwright`."""

from deckwright.frontends.cli import main

if __name__ == "__main__":
    main()

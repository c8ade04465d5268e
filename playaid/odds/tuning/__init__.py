"""Set-ups that give the players a stated chance, in a stated number of rounds. Begin at `search.py`."""

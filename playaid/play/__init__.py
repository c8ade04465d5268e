"""A game in progress, for any front end to show. Nothing here reads, prints or writes."""

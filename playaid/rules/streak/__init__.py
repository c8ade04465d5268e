"""The streak: three wins in a row to escape, three losses to be caught."""

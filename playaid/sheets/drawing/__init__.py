"""What every sheet is drawn with: the page, type, colours, ornaments and shared parts."""

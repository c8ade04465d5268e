"""Events become beats, and beats choose lines."""

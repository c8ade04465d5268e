"""One function for each thing that a user can ask for. A slow import waits inside its job."""

"""What the story knows of the cast and of the ground that they cross."""

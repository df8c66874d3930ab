"""What the stage works out from any scene, and from any touch."""

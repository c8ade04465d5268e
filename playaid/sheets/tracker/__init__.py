"""The streak system's tracker."""

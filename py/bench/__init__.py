"""The measurements behind `python build.py bench`."""

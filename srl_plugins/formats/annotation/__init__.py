"""The files of annotation tools."""

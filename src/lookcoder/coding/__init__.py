"""Readers and writers of coders' files, a file for each tool."""

"""Whisper, from a folder in faster-whisper's format, run on onnxruntime.

CTranslate2, for which that format was made, cannot be told a sentence's opening in one step, nor
stopped where the speech ends, and takes more memory.
"""

"""A pointer-generator summariser (See et al. 2017), started from T5.

Only network.py, loss.py, training.py and export.py import torch, and serving imports none of them.
"""

from summarizer.pointer.writing import Pointer

__all__ = ["Pointer"]

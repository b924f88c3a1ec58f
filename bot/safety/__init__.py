"""The emergency screen, and notes on what only a clinician can decide."""

from bot.safety.decisions import UNCHECKED, cautions, unchecked
from bot.safety.screen import Screen

__all__ = ["UNCHECKED", "Screen", "cautions", "unchecked"]

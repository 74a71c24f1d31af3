"""Sheets as a PDF.

This uses ReportLab's document layer rather than its canvas, which cannot place shaped glyphs, and which brings in a
Helvetica that is not embedded.
"""

from generator.press.pdf.document import STAMP, write_pdf

__all__ = ["STAMP", "write_pdf"]

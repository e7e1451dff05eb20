"""Handing out made puzzles: as pages in SVG or PDF, and as links.

sheet          a puzzle to hand out, and a style
layout         sheets as pages, built from `grids` and `blocks`
marks          a page as plain data: texts and lines, in points
svg, pdf       the two ways to draw one
link           the sealed link that a QR code holds
"""

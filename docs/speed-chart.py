#!/usr/bin/env python3
"""Draws images/speed.svg from the tables in performance.md."""

from pathlib import Path

# A label, the start of its table row, and whether that row's ratio is our time over the peer's.
JOBS = [
    ("Connect Four search, depth 14 / minimax", "The same to depth 14", False),
    ("Connect Four perft / board-game", "Perft 11 from", False),
    ("Connect Four solver, Test_L1_R2 / c4", "Test_L1_R2", True),
    ("Connect Four solver, empty board / c4", "The empty board", True),
    ("Othello solver, FFO 40-44 / Zebra", "Solve FFO 40-44", False),
    ("Othello perft / Edax", "Perft 11 |", False),
    ("Checkers perft / DarkHorse", "Perft 12", False),
    ("FreeCell solver / Freecell Solver", "FreeCell deals 7100001", True),
    ("Klondike solver / lonelybot", "Klondike draw 3, deals 810001", True),
    ("Blackjack analysis / Farmer's", "The same, 6 decks, 4 hands", False),
    ("Blackjack simulation / freebj", "Simulation, 6 decks", False),
]
LEFT, UNIT, ROW, TOP = 290, 44, 24, 36

docs = Path(__file__).parent
rows = (docs / "performance.md").read_text(encoding="utf-8").splitlines()
height = TOP + ROW * len(JOBS) + 28
parts = [
    f'<svg xmlns="http://www.w3.org/2000/svg" width="730" height="{height}" font-family="sans-serif" font-size="13">',
    f'<rect width="730" height="{height}" fill="#fff"/>',
    f'<text x="{LEFT}" y="22" font-weight="bold">Times as fast as the peer, on one thread</text>',
]
for index, (label, start, is_time) in enumerate(JOBS):
    ratio = float(next(row for row in rows if row.startswith(f"| {start}")).split("|")[-2])
    speed, y = 1 / ratio if is_time else ratio, TOP + ROW * index
    parts += [
        f'<text x="{LEFT - 8}" y="{y + 14}" text-anchor="end">{label}</text>',
        f'<rect x="{LEFT}" y="{y}" width="{speed * UNIT:.0f}" height="18" fill="#2e7d52"/>',
        f'<text x="{LEFT + speed * UNIT + 6:.0f}" y="{y + 14}">{speed:.2g}</text>',
    ]
parts += [
    f'<path d="M{LEFT + UNIT} {TOP - 4}V{height - 24}" stroke="#222" stroke-dasharray="4 3"/>',
    f'<text x="{LEFT + UNIT}" y="{height - 10}" text-anchor="middle">the peer</text>',
    "</svg>\n",
]
(docs / "images" / "speed.svg").write_text("\n".join(parts), encoding="utf-8")

"""Figures as Markdown, printed row by row."""


def print_table(head, rows):
    print(f"| {' | '.join(head)} |\n|{'---|' * len(head)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


def share(truths):
    truths = list(truths)
    return f"{sum(truths) / len(truths):.1%}"

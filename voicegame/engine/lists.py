"""The settings that hold a list. Each function gives the stored form, or raises ValueError."""


def parts(text: str) -> str:
    keys = sorted(set(text.replace(",", " ").split()))
    if not keys or not all(key.isalpha() for key in keys):
        raise ValueError("use all, or names with commas between them")
    return "all" if "all" in keys else ",".join(keys)

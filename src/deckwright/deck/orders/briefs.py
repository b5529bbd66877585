"""The parts of a role's brief that are made from the code."""


def completed(brief: str) -> str:
    return brief

description: Each contradicted block has been written again, with figures that its passages hold.
judges: Correction
rules:
  correction.faulty:
    summary: A correction lacks a block, or one of its blocks would not pass in the plan.
    severity: error
    kind: quality

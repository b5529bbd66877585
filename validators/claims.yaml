description: A model that did not write the deck finds its claims in the sources.
judges: CheckedClaims
rules:
  claim.contradicted:
    summary: A source contradicts a claim.
    severity: error
    kind: quality
  claim.not-found:
    summary: The checker found nothing for or against a claim of fact.
    severity: warning
    kind: quality
  claim.unchecked:
    summary: Claims have not been checked, since no model was there or it failed.
    severity: warning
    kind: quality
  claim.conflict:
    summary: The checker found passages of the sources that cannot both be true.
    severity: warning
    kind: quality

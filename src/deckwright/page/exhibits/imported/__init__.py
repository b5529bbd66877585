"""The JSON of PPT Master's markers. Whatever cannot be honoured raises BadValue or Failure, with the reason."""

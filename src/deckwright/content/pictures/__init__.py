"""Pictures that the plan asks for: found, generated, or stood in for until a person supplies them."""

choice.nearest: did you mean {choice}?
choice.all: "use one of: {choices}"

# What `figure.yours` says once it has been answered.
figure.answered: no source has the {figure} in {statement}

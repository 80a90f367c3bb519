            section lower

            section rom7

            section basic

            section basic
            include "numbers/numbers.asm"

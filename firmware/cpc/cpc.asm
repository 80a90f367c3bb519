; The free CPC firmware. The three ROMs are assembled together, so that each can name the others' routines.
; The build gives BASIC_VERSION (10 for the 464, 11 for the 6128) and COUNTRY, and makes an image for each pair.
COUNTRY_UK              equ 0
COUNTRY_FR              equ 1
COUNTRY_ES              equ 2

            section lower,&0000,&4000
            section basic,&C000,&4000
            section rom7,&C000,&4000

            include "pace.asm"
            include "os/entries.asm"
            include "disc/disc.asm"
            include "os/os.asm"
            include "os/cassette/cassette.asm"
            include "os/maths/maths.asm"
            include "os/font.asm"
            include "basic/basic.asm"

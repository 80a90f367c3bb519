; The disc ROM.
            section rom7
            db   1,0,1,0            ; a background ROM; mark, version, modification
            dw   dos_names
            jp   dos_start
dos_names:  dc   "DISC ROM"
            db   0

; In: DE, HL = lowest and highest free byte. Out: cy, HL lowered by the workspace; nc if there is no controller.
dos_start:  ld   bc,&FB7E
            in   a,(c)
            inc  a
            ret  z
            ld   bc,-&500
            add  hl,bc
            scf
            ret

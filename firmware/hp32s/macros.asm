; Shorthand for variables in RAM and for choosing by a value. Each corrupts D0 or C, as its instructions show.

; C's low nibbles = the variable.
macro fetch address,size
        d0=(5) address
        c=dat0 size
endm

; The variable = C's low nibbles.
macro store address,size
        d0=(5) address
        dat0=c size
endm

macro assign address,size,value
        lc(size) value
        store address,size
endm

; C field A = a variable of up to five nibbles.
macro fetch_number address,size
        c=0 a
        fetch address,size
endm

; C field A = the address that a pointer stands for.
macro fetch_address address
        lc(5) RAM
        fetch address,3
endm

; A field A = the variable, ready for when and unless.
macro case address,size
        a=0 a
        d0=(5) address
        a=dat0 size
endm

; Jump if A field X is, or is not, the value.
macro when value,target
        lc(3) value
        ?a=c x jump target
endm

macro unless value,target
        lc(3) value
        ?a#c x jump target
endm

; C field A = D0, or D1, which stays.
macro copy_d0
        cd0ex
        d0=c
endm

macro copy_d1
        cd1ex
        d1=c
endm

macro put character
        lc(2) character
        call put_char
endm

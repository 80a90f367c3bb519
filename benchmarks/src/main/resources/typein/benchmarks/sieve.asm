; The sieve of Eratosthenes and a CRC of its flags, for ever: loads, stores, branches, calls, shifts and a block move.
FLAGS       equ &4000
COUNT       equ &2000

again:      ld   sp,FLAGS
            ld   hl,FLAGS
            ld   de,FLAGS + 1
            ld   bc,COUNT - 1
            ld   (hl),1
            ldir
            ld   de,2
            ld   ix,FLAGS + 2
.next:      bit  0,(ix+0)
            call nz,strike
            ld   a,(ix+0)
            call add_to_crc
            inc  ix
            inc  de
            ld   a,d
            cp   hi(COUNT)
            jr   c,.next
            jr   again

; strike: clear the flags of a prime's multiples.
; In: DE = the prime. Out: nothing. Corrupts: AF, HL
strike:     ld   hl,FLAGS
            add  hl,de
.next:      add  hl,de
            ld   a,h
            cp   hi(FLAGS + COUNT)
            ret  nc
            ld   (hl),0
            jr   .next

; add_to_crc: CRC-16 with the polynomial &1021.
; In: A = a byte, HL' = the CRC. Out: HL' = the new CRC. Corrupts: AF, B'
add_to_crc: exx
            xor  h
            ld   h,a
            ld   b,8
.bit:       sla  l
            rl   h
            jr   nc,.clear
            ld   a,h
            xor  &10
            ld   h,a
            ld   a,l
            xor  &21
            ld   l,a
.clear:     djnz .bit
            exx
            ret

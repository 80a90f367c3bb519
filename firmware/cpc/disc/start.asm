; Starting the ROM, and the way in from the cassette entries.

DOS_JUMP_BYTES  equ CAS_CATALOG+3-CAS_IN_OPEN
DOS_RST_3       equ &DF
DOS_RET         equ &C9

; dos_start: take the workspace, set the drives up, and send files to disc.
; In:       HL = highest free byte
; Out:      cy, HL lowered by the workspace; nc if there is no controller
; Corrupts: AF, BC, IY
dos_start:  ld   bc,FDC_STATUS
            in   a,(c)
            inc  a
            or   a
            ret  z
            push de
            ld   bc,-DOS_WORK_SIZE
            add  hl,bc
            push hl
            inc  hl
            push hl
            call fdc_stop           ; before its ticker block is wiped
            ld   hl,fdc_variables
            ld   bc,dos_return-fdc_variables
            call dos_clear
            ld   (hl),DOS_RET
            call fdc_prepare_ticker
            pop  hl
            ld   (dos_workspace),hl
            push hl
            pop  iy
            ld   bc,DOS_TAPE_JUMPS+DOS_BIAS
            call dos_clear
            ld   bc,DOS_BIAS
            add  iy,bc

            ex   de,hl
            ld   hl,CAS_IN_OPEN
            ld   bc,DOS_JUMP_BYTES
            ld   a,(hl)
            cp   DOS_RST_3          ; started a second time: they are ours
            jr   z,.kept
            ldir
.kept:      dos_address DOS_FAR_ENTRY
            ld   de,dos_entry
            call dos_far_address
            ld   hl,fdc_sector              ; three bytes that are free as yet
            ld   de,dos_measure_frame
            call dos_far_address
            rst  FAR_CALL
            dw   fdc_sector
.measured:  dos_address DOS_DPB
            call fdc_start
            call bios_make_headers
            call dos_redirect
            pop  hl
            pop  de
            scf
            ret

; dos_far_address: store at HL the far address of DE in this ROM.
; Corrupts: AF, HL
dos_far_address:
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            call KL_CURR_SELECTION
            ld   (hl),a
            ret

; dos_measure_frame: what a far call keeps on the stack is not published, so this looks for the return address of a known
; one.
dos_measure_frame:
            ld   de,-2
.next:      inc  de
            inc  de
            ld   h,d
            ld   l,e
            add  hl,sp
            ld   a,(hl)
            inc  hl
            cp   lo(dos_start.measured)
            jr   nz,.next
            ld   a,(hl)
            cp   hi(dos_start.measured)
            jr   nz,.next
            ld   hl,8               ; what dos_entry pushes before it looks
            add  hl,de
            ld   (dos_frame),hl
            ret

; dos_entry: all the redirected entries hold the same far call. Its return address tells them apart, and is then pointed at
; a RET, since it would lead into the next entry. Every register passes both ways.
dos_entry:  push ix
            push hl
            push af
            push de
            ld   hl,(dos_frame)
            add  hl,sp
            ld   a,(hl)
            ld   (hl),lo(dos_return)
            inc  hl
            ld   (hl),hi(dos_return)
            sub  lo(CAS_IN_OPEN+3)
            ld   e,a
            ld   d,0
            ld   ix,.jumps
            add  ix,de
            ld   e,DOS_BIAS
            add  iy,de
            pop  de
            pop  af
            pop  hl
            call dos_catch
            pop  ix
            ret
.jumps:     jp   dos_in_open
            jp   dos_in_close
            jp   dos_in_abandon
            jp   dos_in_char
            jp   dos_in_direct
            jp   dos_in_return
            jp   dos_test_eof
            jp   dos_out_open
            jp   dos_out_close
            jp   dos_out_abandon
            jp   dos_out_char
            jp   dos_out_direct
            jp   dos_catalogue

; dos_catch: call the routine at IX. An error inside it returns from here.
; Corrupts: what the routine does
dos_catch:  ld   (dos_stack),sp
            jp   (ix)

; dos_locate: find a field.
; In:       HL = a field of the workspace
; Out:      HL = its address
; Corrupts: F
dos_locate: push de
            push iy
            pop  de
            add  hl,de
            pop  de
            ret

; dos_clear: fill RAM with zeros, even under a ROM.
; In:       HL = RAM, BC = how many zeros, at least 2
; Out:      HL = just past them
; Corrupts: F, BC, DE
dos_clear:  ld   (hl),0
            ld   d,h
            ld   e,l
            inc  de
            dec  bc
            call KL_LDIR
            inc  hl
            ret

; dos_done: leave as an entry that went well.
; Out:      cy nz, A = 0
; Corrupts: F
dos_done:   or   &FF
            ld   a,0
            scf
            ret

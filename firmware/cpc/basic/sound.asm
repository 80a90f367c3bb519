; SOUND and its envelopes. Their blocks are put together in line_buffer.

ENVELOPE_SECTIONS   equ 5

            vars line_buffer                ; what SOUND QUEUE takes
note_status:            ds 1
note_volume_envelope:   ds 1
note_tone_envelope:     ds 1
note_period:            ds 2
note_noise:             ds 1
note_volume:            ds 1
note_duration:          ds 2
            endvars

; SOUND status,period[,duration[,volume[,volume envelope[,tone envelope[,noise]]]]]
do_sound:   call eval_byte
            ld   (note_status),a
            call expect_comma
            call eval_period
            ld   (note_period),de
            ld   de,20                      ; the default
            call skip_comma
            jr   nz,.duration
            call is_argument
            call c,eval_integer
.duration:  ld   (note_duration),de
            ld   bc,16<<8|12
            call .optional
            ld   (note_volume),a
            ld   c,0
            call .optional
            ld   (note_volume_envelope),a
            call .optional
            ld   (note_tone_envelope),a
            ld   b,32
            call .optional
            ld   (note_noise),a
            push hl
.queue:     ld   hl,note_status
            call SOUND_QUEUE
            jr   c,.queued
            call yield_to_events            ; the queue is full
            jr   .queue
.queued:    pop  hl
            ret
.optional:  ld   a,b                        ; A = an argument below B, by default C
            call next_optional
            ret  c
            ld   a,c
            ret

; eval_period: evaluate a tone period.
; Out:      DE
; Corrupts: AF
eval_period:
            call eval_integer
            ld   a,d
            and  &F0                        ; 12 bits
            ret  z
            jump error_argument

do_release: ld   a,8
            call eval_below
            ld   de,SOUND_RELEASE
            jump call_keeping_text

fn_sq:      call to_channel
            call SOUND_CHECK
            jump byte_result

; to_channel
; In:       a value, which must be 1, 2 or 4
; Out:      A = it
; Corrupts: F, C, DE
to_channel: call to_byte
            cp   4
            ret  z
            dec  a
            cp   2
            ld   a,e
            ret  c
            jump error_argument

; ENV number[,section]...
do_env:     call eval_integer
            ld   bc,volume_section
            call read_envelope
            call SOUND_AMPL_ENVELOPE
            jr   do_ent.done

; ENT number[,section]..., which repeats if the number is negative
do_ent:     call eval_integer
            push de
            ex   de,hl
            call absolute
            ex   de,hl
            ld   bc,tone_section
            call read_envelope
            pop  de
            bit  7,d
            jr   z,.set
            set  7,(hl)                     ; it repeats
.set:       call SOUND_TONE_ENVELOPE
.done:      ld   hl,(scratch_word)
            ret

; read_envelope
; In:       DE = the envelope's number; BC = the routine that reads a section into C, E and D
; Out:      A = the number, HL = the envelope, scratch_word = the end of the statement
; Corrupts: F, BC, DE
read_envelope:
            call byte_in_de
            dec  a
            cp   15                         ; 1 to 15
            jump nc,error_argument
            push de
            xor  a
.section:   ld   (line_buffer),a            ; how many so far
            cp   ENVELOPE_SECTIONS
            jr   z,.done
            call skip_comma
            jr   nz,.done
            push bc
            call .read
            push hl
            ld   hl,line_buffer
            ld   a,(hl)
            add  a,a
            add  a,(hl)                     ; 3 bytes each
            inc  a
            call add_a_to_hl
            ld   (hl),c
            call store_next_word
            pop  hl
            pop  bc
            ld   a,(line_buffer)
            inc  a
            jr   .section
.done:      call expect_end
            ld   (scratch_word),hl
            pop  de
            ld   a,e
            ld   hl,line_buffer
            ret
.read:      push bc
            ld   a,T_EQUALS
            jump accept

; volume_section, tone_section
; In:       zero if the section starts with =
; Out:      C, E, D = its three bytes
; Corrupts: AF
volume_section:
            ld   a,128                      ; the steps must be fewer
            jr   nz,stepped_section
            call eval_ink                   ; the hardware's shape, also from 0 to 15
            or   &80
            ld   c,a
            call expect_comma
            jump eval_address

tone_section:
            ld   a,240                      ; the steps must be fewer
            jr   nz,stepped_section
            call eval_period
            ld   a,d
            or   &F0                        ; which marks a period that is set outright
            ld   c,a
            jr   stepped_section.pause

; stepped_section: read `steps,size,pause`. Out and Corrupts as above.
; In:       A = what the steps must be below
stepped_section:
            call eval_below
            ld   c,a
            call expect_comma
            call eval_integer
            ld   a,d                        ; a size is one byte, of either sign
            inc  a
            cp   2
            jump nc,error_argument
.pause:     call next_byte
            ld   d,a
            ret

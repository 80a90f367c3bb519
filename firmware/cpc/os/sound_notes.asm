; The sound manager's notes: starting and ending them, and their envelopes, 100 times a second.
; Unless it says otherwise, a routine takes IX = channel, needs the lock and corrupts AF, BC, DE and HL.

SND_INTERRUPTS_A_TICK   equ 3
SND_ENVELOPES           equ 15          ; of each kind
SND_ENVELOPE_SIZE   equ 16          ; a count, then five sections of: steps, size, pause
SND_SECTION_BITS    equ &07
SND_HARDWARE_SECTION equ &80        ; from here up, a volume section's first byte is a shape
SND_PERIOD_SECTION  equ &F0         ; from here up, a tone section's first byte starts a period
SND_HARDWARE_VOLUME equ &10

; How far a note has got in an envelope. IY points to it.
            vars 0
snd_progress:
.envelope:          ds 2            ; high byte 0 once it is over
.section:           ds 1            ; how many have begun
.steps:             ds 1            ; left in this section
.pause:             ds 1            ; ticks to the next step
SND_PROGRESS_SIZE   equ $
            endvars

; SOUND AMPL ENVELOPE, SOUND TONE ENVELOPE: define an envelope.
; In:       A = 1-15, HL = data, in any RAM
; Out:      cy, HL = just past it; nc if there is no such envelope, with A, BC, HL kept
; Corrupts: F, BC, DE
snd_ampl_envelope:
            ex   de,hl
            call snd_a_address
            jr   snd_tone_envelope.copy
snd_tone_envelope:
            ex   de,hl
            call snd_t_address
.copy:      ex   de,hl
            ret  nc
            jp   kl_ldir            ; which keeps carry

; SOUND A ADDRESS, SOUND T ADDRESS: find an envelope.
; In:       A = 1-15
; Out:      cy, HL = it, BC = 16; nc if there is no such envelope, with A and BC kept
; Corrupts: AF, HL
snd_a_address:
            ld   hl,snd_volume_envelopes
            jr   snd_t_address.index
snd_t_address:
            ld   hl,snd_tone_envelopes
.index:     dec  a
            cp   SND_ENVELOPES
            inc  a
            ret  nc
            ld   bc,SND_ENVELOPE_SIZE
.pass:      dec  a
            scf
            ret  z
            add  hl,bc
            jr   .pass

; snd_interrupt: called at each interrupt while something plays. A tick that finds the lock taken is left to snd_unlock.
; In, Out:  interrupts off; no lock is needed
; Corrupts: AF, BC, DE, HL
snd_interrupt:
            ld   hl,snd_countdown
            dec  (hl)
            ret  p

; snd_tick_if_due: the same, without counting an interrupt.
snd_tick_if_due:
            ld   a,(snd_locks)
            or   a
            ret  nz
            ld   hl,snd_countdown
            or   (hl)
            ret  p
            ld   a,(snd_active)
            or   a
            ret  z
            ld   a,(hl)
            add  a,SND_INTERRUPTS_A_TICK
            ld   (hl),a
            call snd_lock
            ld   a,(snd_active)
            ld   hl,.tick
            call snd_for_each
            ld   hl,(snd_active)    ; H = snd_playing
            ld   a,l
            cp   h
            call nz,snd_follow_notes
            di
            ld   hl,snd_locks
            dec  (hl)
            ret
.tick:      ld   h,(ix + snd_channel.duration + 1)
            bit  7,h
            jr   nz,snd_run_envelopes
            ld   l,(ix + snd_channel.duration)
            dec  hl
            call snd_store_duration
            jump z,snd_end_note

; snd_run_envelopes: count both envelopes' pauses down, and take the steps that are due.
; Corrupts: AF, BC, DE, HL
snd_run_envelopes:
            push iy
            dec  (ix + snd_channel.tone_progress + snd_progress.pause)
            call z,snd_step_tone
            dec  (ix + snd_channel.volume_progress + snd_progress.pause)
            call z,snd_step_volume
            pop  iy
            ret

; snd_follow_notes: start what follows the notes that have ended, and only then silence the channels that have nothing. A
; gap between notes would be heard as a buzz in the runs of very short ones that listings use for sirens and shots.
; In:       A = the channels that were playing
; Corrupts: AF, BC, DE, HL
snd_follow_notes:
            push af
            call snd_start_ready
            pop  bc
            ld   a,(snd_playing)
            cpl
            and  b
            ld   hl,snd_stop_note
            jump snd_for_each

; snd_store_duration: set the note's duration.
; In:       HL = the duration
; Out:      z if it is 0
; Corrupts: AF
snd_store_duration:
            ld   (ix + snd_channel.duration),l
            ld   (ix + snd_channel.duration + 1),h
            ld   a,h
            or   l
            ret

; snd_start_note: take the first sound from the channel's queue, and play it.
snd_start_note:
            ld   (ix + snd_channel.ready_for),0
            ld   hl,snd_playing
            ld   a,(ix + snd_channel.bit)
            or   (hl)
            ld   (hl),a
            push iy
            ld   a,(ix + snd_channel.queue + snd_sound.volume_envelope)
            call snd_a_address
            jr   nc,.steady
            ld   a,(hl)
            and  SND_SECTION_BITS
            jr   nz,.volume
.steady:    ld   hl,snd_steady_envelope
.volume:    ld   e,snd_channel.volume_progress
            call snd_begin_envelope
            if   BASIC_VERSION == 10
            inc  hl                 ; a 464 doubles the starting volume, unless the envelope's first step changes it
            inc  hl
            ld   a,(hl)
            or   a
            jr   nz,.as_given
            sla  (ix + snd_channel.queue + snd_sound.volume)
.as_given:
            endif
            ld   a,(ix + snd_channel.queue + snd_sound.tone_envelope)
            call snd_t_address
            jr   c,.tone
            ld   h,0
.tone:      ld   e,snd_channel.tone_progress
            call snd_begin_envelope
            pop  iy
            ld   l,(ix + snd_channel.queue + snd_sound.duration)
            ld   h,(ix + snd_channel.queue + snd_sound.duration + 1)
            call snd_store_duration
            dec  hl
            call z,snd_store_duration ; 0 runs the envelope once, as -1 does
            ld   a,(ix + snd_channel.queue + snd_sound.volume)
            and  15
            ld   (ix + snd_channel.volume),a
            ld   d,0                ; D = what to turn on, for snd_mix
            ld   l,(ix + snd_channel.queue + snd_sound.period)
            ld   h,(ix + snd_channel.queue + snd_sound.period + 1)
            call snd_store_period
            jr   z,.noise
            call snd_send_period
            ld   d,%000111
.noise:     ld   a,(ix + snd_channel.queue + snd_sound.noise)
            or   a
            jr   z,.mix
            ld   c,a
            ld   a,PSG_NOISE
            call mc_sound_register
            ld   a,d
            or   %111000
            ld   d,a
.mix:       ld   a,d
            call snd_mix
            call snd_run_envelopes
            call snd_send_volume
            dec  (ix + snd_channel.queued)
            ret  z
            xor  a
            call snd_queue_address
            ex   de,hl
            ld   hl,SND_SOUND_SIZE
            add  hl,de
            ld   bc,(SND_QUEUE_PLACES - 1) * SND_SOUND_SIZE
            ldir
            ret

; What a note with no volume envelope follows: no change for 2 s.
snd_steady_envelope:
            db   1, 1,0,200

; snd_end_note: count the channel's note as over. The chip plays on.
; Corrupts: AF, HL
snd_end_note:
            ld   hl,snd_playing
            ld   a,(ix + snd_channel.bit)
            cpl
            and  (hl)
            ld   (hl),a
            ret

; snd_stop_note: end the channel's note, and silence it.
; Corrupts: AF, BC, HL
snd_stop_note:
            call snd_end_note
            call snd_mute
            xor  a

; snd_mix: turn the channel's tone and noise on or off.
; In:       A = bits 0-2 set for tone, 3-5 for noise
; Corrupts: AF, BC, HL
snd_mix:    ld   c,a
            ld   a,(ix + snd_channel.bit)
            ld   b,a
            add  a,a
            add  a,a
            add  a,a
            or   b
            ld   b,a                ; the channel's two bits, which are set for off
            and  c
            ld   c,a
            ld   hl,snd_mixer
            ld   a,(hl)
            or   b
            xor  c
            ld   (hl),a
            ld   c,a
            ld   a,PSG_MIXER
            jp   mc_sound_register

; snd_mute: send volume 0, or the channel's own.
; Corrupts: AF, BC
snd_mute:   ld   c,0
            jr   snd_send_volume.send
snd_send_volume:
            ld   c,(ix + snd_channel.volume)
.send:      ld   a,(ix + snd_channel.number)
            add  a,PSG_VOLUME
            jp   mc_sound_register

; snd_store_period: set the note's period.
; In, Out:  HL = the tone period, cut to 12 bits
; Out:      z if it is 0
; Corrupts: AF
snd_store_period:
            ld   a,h
            and  &0F
            ld   h,a
            ld   (ix + snd_channel.period),l
            ld   (ix + snd_channel.period + 1),h
            or   l
            ret

; snd_step_tone: take a step of the tone envelope.
; Corrupts: AF, BC, DE, HL, IY
snd_step_tone:
            ld   e,snd_channel.tone_progress
            call snd_find_progress
            ret  z
            ld   b,SND_PERIOD_SECTION
            call snd_next_step
            jr   nc,.step
            bit  7,(hl)             ; does it repeat?
            jump z,snd_end_envelope
            call snd_rewind_envelope
            call snd_next_step
            jump c,snd_end_envelope
.step:      ld   h,a
            ld   l,e
            cp   b
            jr   nc,.set
            ld   a,e
            add  a,a
            sbc  a,a
            ld   d,a
            ld   l,(ix + snd_channel.period)
            ld   h,(ix + snd_channel.period + 1)
            add  hl,de
.set:       call snd_store_period

; snd_send_period: give the chip the channel's period.
; In:       HL = the tone period
; Corrupts: AF, BC
snd_send_period:
            ld   a,(ix + snd_channel.number)
            add  a,a

; snd_send_pair: write HL to sound chip register A and the next.
; Corrupts: AF, BC
snd_send_pair:
            push af
            ld   c,l
            call mc_sound_register
            pop  af
            inc  a
            ld   c,h
            jp   mc_sound_register

; snd_step_volume: take a step of the volume envelope. Its end is the note's, if the duration counts runs and this was the
; last.
; Corrupts: AF, BC, DE, HL, IY
snd_step_volume:
            ld   e,snd_channel.volume_progress
            call snd_find_progress
            ret  z
.next:      ld   b,SND_HARDWARE_SECTION
            call snd_next_step
            jr   c,.over
            cp   b
            jr   nc,.hardware
            or   a
            ld   a,e
            jr   z,.set             ; no steps: the size is the volume
            or   a
            ret  z                  ; a pause, which leaves a hardware envelope running
            add  a,(ix + snd_channel.volume)
.set:       and  15
            ld   (ix + snd_channel.volume),a
            jump snd_send_volume
.hardware:  push af
            ex   de,hl
            ld   a,PSG_ENVELOPE_PERIOD
            call snd_send_pair
            pop  af
            and  15
            ld   c,a
            ld   a,PSG_ENVELOPE_SHAPE
            call mc_sound_register
            ld   (ix + snd_channel.volume),SND_HARDWARE_VOLUME
            call snd_send_volume
            call snd_sections_left
            jr   nz,.next
            ld   (iy + snd_progress.pause),a ; as the last section it lasts 256 ticks
            ret
.over:      ld   h,(ix + snd_channel.duration + 1)
            bit  7,h
            jr   z,snd_end_envelope
            ld   l,(ix + snd_channel.duration)
            inc  hl
            call snd_store_duration
            jump z,snd_end_note
            call snd_rewind_envelope
            call snd_sections_left
            jr   nz,.next
            ret                     ; it was emptied while it played

; snd_find_progress: point at one of the channel's progress records.
; In:       E = the offset of a progress record in the channel
; Out:      IY = the record; z if its envelope is over
; Corrupts: AF, D
snd_find_progress:
            push ix
            pop  iy
            ld   d,0
            add  iy,de
            ld   a,(iy + snd_progress.envelope + 1)
            or   a
            ret

; snd_begin_envelope: set a progress record to the start of an envelope, with its first step due.
; In:       E as above, HL = the envelope
; Out:      IY = the record
; Corrupts: AF, D
snd_begin_envelope:
            call snd_find_progress
            ld   (iy + snd_progress.envelope),l
            ld   (iy + snd_progress.envelope + 1),h

; snd_rewind_envelope: go back to the start of an envelope.
; In:       IY = progress record
; Corrupts: nothing
snd_rewind_envelope:
            ld   (iy + snd_progress.section),0
            ld   (iy + snd_progress.steps),0
            ld   (iy + snd_progress.pause),1
            ret

; snd_end_envelope: mark an envelope as over.
; In:       IY = progress record
; Corrupts: nothing
snd_end_envelope:
            ld   (iy + snd_progress.envelope + 1),0
            ret

; snd_sections_left: count the sections still to come.
; In:       IY = progress record
; Out:      HL = its envelope; z and A = 0 if no section is left to begin
; Corrupts: AF
snd_sections_left:
            ld   l,(iy + snd_progress.envelope)
            ld   h,(iy + snd_progress.envelope + 1)
            ld   a,(hl)
            and  SND_SECTION_BITS
            sub  (iy + snd_progress.section)
            ret  nc
            xor  a
            ret

; snd_next_step: count a step off, and start its pause. A section whose first byte is 0, or B or more, has one step.
; In:       IY = progress record, B
; Out:      A, E, D = the section's three bytes; or cy, HL = the envelope, if it is over
; Corrupts: AF, C, DE, HL
snd_next_step:
            ld   c,(iy + snd_progress.steps)
            call snd_sections_left
            inc  c
            dec  c
            jr   nz,.section
            or   a
            scf
            ret  z
            inc  (iy + snd_progress.section)
.section:   ld   e,(iy + snd_progress.section)
            ld   d,0
            add  hl,de
            add  hl,de
            add  hl,de
            ld   d,(hl)
            ld   (iy + snd_progress.pause),d
            dec  hl
            ld   e,(hl)
            dec  hl
            ld   a,c
            or   a
            jr   nz,.count
            or   (hl)
            jr   z,.single
            cp   b
            jr   c,.count
.single:    ld   a,1
.count:     dec  a
            ld   (iy + snd_progress.steps),a
            ld   a,(hl)
            or   a
            ret

; The sound manager's queues: adding sounds, holds, rendezvous, and the events that ask for more.

SND_ALL_CHANNELS    equ &07         ; a sound's status byte; bits 3-5 are the channels that it awaits
SND_HELD_BIT        equ 6
SND_FLUSH           equ &80
SND_IS_PLAYING      equ &80         ; from SOUND CHECK
SND_QUEUE_PLACES    equ 4
SND_SILENT_MIXER    equ &3F

; A sound block. In a queue, its channel bits stand for all the channels that must start together.
            vars 0
snd_sound:
.status:            ds 1
.volume_envelope:   ds 1
.tone_envelope:     ds 1
.period:            ds 2
.noise:             ds 1
.volume:            ds 1
.duration:          ds 2
SND_SOUND_SIZE      equ $
            endvars

; A channel, which IX points to.
            vars 0
snd_channel:
.number:            ds 1
.bit:               ds 1
.queued:            ds 1
.event:             ds 2            ; high byte 0 if disarmed
.ready_for:         ds 1            ; the channels with which its next sound could start now, itself included; or 0
.duration:          ds 2            ; ticks left, or minus the runs of the volume envelope left
.volume:            ds 1
.period:            ds 2
.volume_progress:   ds SND_PROGRESS_SIZE
.tone_progress:     ds SND_PROGRESS_SIZE
.queue:             ds SND_QUEUE_PLACES * SND_SOUND_SIZE
SND_CHANNEL_SIZE    equ $
            endvars

; snd_for_all: call a routine for every channel (snd_for_all), or for some, with IX at the channel.
; In:       HL = the routine, A = the channels.  BC and DE pass from call to call, and out.
; Corrupts: AF
snd_for_all:
            ld   a,SND_ALL_CHANNELS
snd_for_each:
            push ix
            ld   ix,snd_channels
            and  SND_ALL_CHANNELS
.next:      srl  a
            push af
            push hl
            call c,PCHL_INSTRUCTION
            ex   de,hl
            ld   de,SND_CHANNEL_SIZE
            add  ix,de
            ex   de,hl
            pop  hl
            pop  af
            jr   nz,.next
            pop  ix
            ret

; snd_lock: keep ticks away from the channels. Starting three notes takes longer than the time between interrupts, so
; turning those off would lose time from the clock.
; Out:      interrupts on
; Corrupts: F, except carry
snd_lock:   push hl
            ld   hl,snd_locks
            inc  (hl)
            pop  hl
            ei
            ret

; snd_unlock: let them back, and take one that is owed: a program that waits for room in a queue holds the lock most of the
; time.
; Out:      interrupts on
; Corrupts: nothing
snd_unlock: push af
            call .release
            pop  af
            ei
            ret
.release:   call kl_keep_registers
            di
            ld   hl,snd_locks
            dec  (hl)
            jp   snd_tick_if_due

; SOUND RESET: silence the chip, empty the queues and disarm their events. Envelopes are kept.
; Corrupts: AF, BC, DE, HL
snd_reset:  ld   hl,0
            ld   (snd_active),hl    ; first, which stops the ticks
            assert snd_playing == snd_active + 1,"the two are read and cleared as a pair"
            ld   hl,SND_RAM
            ld   b,snd_ram_end - SND_RAM
            call kl_zero_bytes
            ld   a,SND_SILENT_MIXER
            ld   (snd_mixer),a
            ld   de,1 << 8          ; E = number, D = bit
            ld   hl,.channel
            jr   snd_for_all
.channel:   ld   (ix + snd_channel.number),e
            ld   (ix + snd_channel.bit),d
            inc  e
            rlc  d
            jp   snd_stop_note

; SOUND QUEUE: add a sound to the queues of its channels, disarm their events, and resume held sound.
; In:       HL = sound block
; Out:      cy; nc if a queue is full, and then HL is kept
; Corrupts: AF, BC, DE, HL
snd_queue:  ex   de,hl
            call snd_lock
            call snd_resume
            ld   a,(de)
            or   a
            ld   hl,.flush
            call m,snd_for_each
            ld   a,(de)
            ld   c,0
            ld   hl,.measure
            call snd_for_each
            ld   a,c
            and  SND_QUEUE_PLACES
            jr   nz,.done
            ld   a,(de)
            ld   hl,.add
            call snd_for_each
            call snd_start_ready
            scf
.done:      ex   de,hl
            jr   snd_unlock
.flush:     ld   (ix + snd_channel.queued),0
            jp   snd_stop_note
.measure:   ld   (ix + snd_channel.event + 1),0
            ld   a,(ix + snd_channel.queued)
            or   c
            ld   c,a
            ret
.add:       push de
            ld   a,(ix + snd_channel.queued)
            inc  (ix + snd_channel.queued)
            ld   c,a
            add  a,a
            add  a,a
            add  a,a
            add  a,c
            assert SND_SOUND_SIZE == 9,"the place is worked out by shifts"
            call snd_queue_address
            ex   de,hl
            ld   a,(hl)
            rrca
            rrca
            rrca
            and  SND_ALL_CHANNELS
            or   (hl)
            ld   (de),a
            inc  hl
            inc  de
            ld   bc,SND_SOUND_SIZE - 1
            ldir
            pop  de
            ret

; snd_queue_address: index a queue.
; In:       IX = channel, A = an offset in its queue
; Out:      HL = that address
; Corrupts: AF
snd_queue_address:
            push ix
            pop  hl
            add  a,snd_channel.queue
            jp   kl_add_a_to_hl

; snd_start_ready: start every sound that can start, and kick the events of queues with room.
; In:       the lock taken, and sound not held
; Corrupts: AF, BC, DE, HL
snd_start_ready:
            ld   hl,.survey
            call snd_for_all
            ld   hl,.meet
            call snd_for_all
            ld   a,(snd_playing)
            ld   (snd_active),a
            ld   hl,snd_offer_room
            jump snd_for_all
.survey:    ld   (ix + snd_channel.ready_for),0
            call snd_next_status
            bit  SND_HELD_BIT,a
            ret  nz
            and  SND_ALL_CHANNELS
            ld   (ix + snd_channel.ready_for),a
            ret
.meet:      ld   a,(ix + snd_channel.ready_for)
            or   a
            ret  z
            ld   bc,SND_ALL_CHANNELS << 8
            ld   hl,.gather
            call snd_for_each
            ld   a,b                ; all the partners must await this channel,
            and  (ix + snd_channel.bit)
            ret  z
            ld   a,c                ; and none of them a channel that this one does not
            cp   (ix + snd_channel.ready_for)
            ret  nz
            ld   hl,snd_start_note
            jump snd_for_each
.gather:    ld   a,(ix + snd_channel.ready_for)
            and  b
            ld   b,a
            ld   a,(ix + snd_channel.ready_for)
            or   c
            ld   c,a
            ret

; snd_next_status: look at the head of a queue.
; In:       IX = channel
; Out:      A = the status of the sound that waits to start; z if the channel is playing or has none
; Corrupts: F
snd_next_status:
            ld   a,(snd_playing)
            cpl
            and  (ix + snd_channel.bit)
            ret  z
            ld   a,(ix + snd_channel.queued)
            or   a
            ret  z
            ld   a,(ix + snd_channel.queue + snd_sound.status)
            ret

; SOUND ARM EVENT: have an event kicked, once, as soon as a queue has room.
; In:       A = a channel bit, HL = event block
; Corrupts: AF, BC, DE, HL
snd_arm_event:
            ex   de,hl
            ld   hl,.arm
            call snd_lowest_channel
            call snd_lock
            call snd_for_each
            jump snd_unlock
.arm:       ld   (ix + snd_channel.event),e
            ld   (ix + snd_channel.event + 1),d

; snd_offer_room: kick and disarm the channel's event, if its queue has room.
; In:       IX = channel
; Corrupts: AF, BC, DE, HL
snd_offer_room:
            ld   a,(ix + snd_channel.event + 1)
            or   a
            ret  z
            ld   h,a
            ld   a,(ix + snd_channel.queued)
            cp   SND_QUEUE_PLACES
            ret  z
            ld   l,(ix + snd_channel.event)
            ld   (ix + snd_channel.event + 1),0
            jp   kl_event

; snd_lowest_channel: choose one channel of several.
; In, Out:  A = channel bits, of which the lowest is kept
; Corrupts: F, C
snd_lowest_channel:
            ld   c,a
            neg
            and  c
            ret

; SOUND CHECK: ask about a channel, and disarm its event.
; In:       A = a channel bit
; Out:      A = free places, + &80 if playing, or &40 if held, or 8 * the channels awaited
; Corrupts: F, BC, HL
snd_check:  call snd_lowest_channel
            ld   c,0
            ld   hl,.channel
            call snd_lock
            call snd_for_each
            ld   a,c
            jump snd_unlock
.channel:   ld   (ix + snd_channel.event + 1),0
            ld   a,SND_QUEUE_PLACES
            sub  (ix + snd_channel.queued)
            ld   c,a
            ld   a,(snd_playing)
            and  (ix + snd_channel.bit)
            ld   a,SND_IS_PLAYING
            jr   nz,.add
            call snd_next_status
            ret  z
            ld   b,a
            and  1 << SND_HELD_BIT
            jr   nz,.add
            ld   a,b
            xor  (ix + snd_channel.bit)
            and  SND_ALL_CHANNELS
            add  a,a
            add  a,a
            add  a,a
.add:       or   c
            ld   c,a
            ret

; SOUND RELEASE: let go the held sounds that are next on some channels, and resume held sound.
; In:       A = channel bits
; Corrupts: AF, BC, DE, HL
snd_release:
            call snd_lock
            ld   hl,.channel
            call snd_for_each
            call snd_resume
            call snd_start_ready
            jump snd_unlock
.channel:   call snd_next_status
            ret  z
            res  SND_HELD_BIT,(ix + snd_channel.queue + snd_sound.status)
            ret

; SOUND HOLD: pause all sound.
; Out:      cy if any was playing
; Corrupts: AF, BC, HL
snd_hold:   di
            ld   hl,snd_active
            ld   a,(hl)
            ld   (hl),0
            ei
            push af
            ld   hl,snd_mute
            call snd_for_each
            pop  af
            add  a,&FF
            ret

; SOUND CONTINUE: undo SOUND HOLD.
; Corrupts: AF, BC
snd_continue:
            push hl
            call snd_lock
            call snd_resume
            pop  hl
            jump snd_unlock

; snd_resume: the same, with the lock taken.
; Corrupts: AF, BC, HL
snd_resume: ld   hl,snd_active
            ld   a,(snd_playing)
            cp   (hl)
            ret  z
            ld   (hl),a
            ld   hl,snd_send_volume
            jp   snd_for_each

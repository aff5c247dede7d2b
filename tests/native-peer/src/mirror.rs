//! A peer connection on loopback that sends back every packet it receives.

use std::sync::Arc;

use rtc::{
    ice::mdns::MulticastDnsMode,
    media_stream::MediaStreamTrack,
    peer_connection::configuration::media_engine::{MIME_TYPE_OPUS, MIME_TYPE_VP8, MediaEngine},
    rtcp::payload_feedbacks::picture_loss_indication::PictureLossIndication,
    rtp_transceiver::rtp_sender::{
        RTCRtpCodec, RTCRtpCodecParameters, RTCRtpCodingParameters, RTCRtpEncodingParameters,
        RtpCodecKind,
    },
};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;
use webrtc::{
    media_stream::{
        track_local::{TrackLocal, static_rtp::TrackLocalStaticRTP},
        track_remote::{TrackRemote, TrackRemoteEvent},
    },
    peer_connection::{
        PeerConnection, PeerConnectionBuilder, PeerConnectionEventHandler,
        RTCPeerConnectionIceEvent, SettingEngineBuilder,
    },
};

use crate::Result;

/// In packets. Nothing is retransmitted, so a key frame is what mends a loss.
const KEY_FRAME_EVERY: u64 = 50;

struct Mirror {
    member: Value,
    outbox: UnboundedSender<Value>,
    tracks: Vec<(RtpCodecKind, u32, Arc<dyn TrackLocal>)>,
}

pub async fn connect(
    member: Value,
    outbox: UnboundedSender<Value>,
) -> Result<impl PeerConnection + use<>> {
    let mut codecs = MediaEngine::default();
    let mut tracks = Vec::new();
    for (kind, mime_type, clock_rate, channels, payload_type) in [
        (RtpCodecKind::Audio, MIME_TYPE_OPUS, 48_000, 2, 111),
        (RtpCodecKind::Video, MIME_TYPE_VP8, 90_000, 0, 96),
    ] {
        let mime_type = mime_type.to_owned();
        let codec = RTCRtpCodec { mime_type, clock_rate, channels, ..Default::default() };
        let parameters = RTCRtpCodecParameters { rtp_codec: codec.clone(), payload_type };
        codecs.register_codec(parameters, kind)?;
        let ssrc = u32::from(payload_type);
        tracks.push((kind, ssrc, track(kind, ssrc, codec)));
    }
    let settings = SettingEngineBuilder::new()
        .with_multicast_dns_mode(MulticastDnsMode::Disabled)
        .with_include_loopback_candidate(true);
    let connection = PeerConnectionBuilder::new()
        .with_media_engine(codecs)
        .with_setting_engine(settings.build())
        .with_handler(Arc::new(Mirror { member, outbox, tracks: tracks.clone() }))
        .with_udp_addrs(vec!["127.0.0.1:0"])
        .build()
        .await?;
    for (_, _, track) in tracks {
        connection.add_track(track).await?;
    }
    Ok(connection)
}

fn track(kind: RtpCodecKind, ssrc: u32, codec: RTCRtpCodec) -> Arc<dyn TrackLocal> {
    let rtp_coding_parameters = RTCRtpCodingParameters { ssrc: Some(ssrc), ..Default::default() };
    let encodings =
        vec![RTCRtpEncodingParameters { rtp_coding_parameters, codec, ..Default::default() }];
    let name = kind.to_string();
    let track = MediaStreamTrack::new("mirror".into(), name.clone(), name, kind, encodings);
    Arc::new(TrackLocalStaticRTP::new(track))
}

#[async_trait::async_trait]
impl PeerConnectionEventHandler for Mirror {
    async fn on_ice_candidate(&self, event: RTCPeerConnectionIceEvent) {
        if let Ok(found) = event.candidate.to_json() {
            let candidate = json!({ "candidate": found.candidate, "sdpMLineIndex": 0 });
            let signal = json!({ "type": "signal", "member": self.member, "candidate": candidate });
            let _ = self.outbox.send(signal);
        }
    }

    async fn on_track(&self, incoming: Arc<dyn TrackRemote>) {
        let kind = incoming.kind().await;
        let Some((_, ssrc, outgoing)) = self.tracks.iter().find(|track| track.0 == kind).cloned()
        else {
            return;
        };
        tokio::spawn(async move {
            let mut packets = 0;
            while let Some(event) = incoming.poll().await {
                let TrackRemoteEvent::OnRtpPacket(mut packet) = event else { continue };
                let media_ssrc = std::mem::replace(&mut packet.header.ssrc, ssrc);
                let _ = outgoing.write_rtp(packet).await;
                packets += 1;
                if packets % KEY_FRAME_EVERY == 0 {
                    println!("{kind} {packets}");
                    if kind == RtpCodecKind::Video {
                        let request = PictureLossIndication { sender_ssrc: ssrc, media_ssrc };
                        let _ = incoming.write_rtcp(vec![Box::new(request)]).await;
                    }
                }
            }
        });
    }
}

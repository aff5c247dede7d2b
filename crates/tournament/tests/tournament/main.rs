mod accounts;
mod night;
mod pairing;
mod platform;
mod rooms;
mod rules;
mod simulation;
mod sockets;

BEGIN TRANSACTION;
CREATE TABLE acts (
	invite VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	act TEXT NOT NULL, 
	action TEXT, 
	links TEXT, 
	PRIMARY KEY (invite, seat, id), 
	FOREIGN KEY(invite) REFERENCES rooms (invite) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',2,0,'01454a73081781e2-0','{"type":"commit","commitment":"0ce16f2c028acb07452e09edc5fd9a2c2e86675045493ebca62dfb563cf67877"}',NULL,NULL);
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',4,0,'01454a73081781e2-1','{"type":"reveal","link":"355d2af90e1b2de0c5e3f99c625b79229ff84376ad8fc0c18fa19482104e3e4a"}',NULL,NULL);
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',7,0,'01454a73081781e2-2','{"type":"reveal","link":"1e7742ff5368940096a6aac8299f6c5e42e2bad4dc362ff0e252d2cc4dde9089"}',NULL,NULL);
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',9,0,'01454a73081781e2-3','{"type":"move","move":[[13,8],[24,23]]}','{"move":[[13,8],[24,23]],"type":"move"}',NULL);
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',3,1,'be827154a5a4c29d-0','{"type":"commit","commitment":"9b9a5018f2e3116729ca036703ec2f5c675a88dc7167c218442d8a72082964b2"}',NULL,NULL);
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',5,1,'be827154a5a4c29d-1','{"type":"reveal","link":"63fa3b44484e35cbd8be2b79500079b6f815a03406d4c59eb60b4f276ca64c3f"}','{"values":[1,6],"type":"chance"}','["355d2af90e1b2de0c5e3f99c625b79229ff84376ad8fc0c18fa19482104e3e4a","63fa3b44484e35cbd8be2b79500079b6f815a03406d4c59eb60b4f276ca64c3f"]');
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',6,1,'be827154a5a4c29d-2','{"type":"move","move":[[24,18],[24,23]]}','{"move":[[24,18],[24,23]],"type":"move"}',NULL);
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',8,1,'be827154a5a4c29d-3','{"type":"reveal","link":"255f6af1ea5be58d526acd6b19f018c25db09bc7be9b8d969ad159f7d139d674"}','{"values":[1,5],"type":"chance"}','["1e7742ff5368940096a6aac8299f6c5e42e2bad4dc362ff0e252d2cc4dde9089","255f6af1ea5be58d526acd6b19f018c25db09bc7be9b8d969ad159f7d139d674"]');
INSERT INTO "acts" VALUES('yri5497JJur3MMNhkrukIg',10,1,'be827154a5a4c29d-4','{"type":"offer","options":{}}',NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE rooms (
	invite VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	host_token_hash VARCHAR(64) NOT NULL, 
	host_epoch INTEGER NOT NULL, 
	host_tab VARCHAR(64), 
	host_server VARCHAR(16), 
	guest_token_hash VARCHAR(64), 
	guest_epoch INTEGER NOT NULL, 
	guest_tab VARCHAR(64), 
	guest_server VARCHAR(16), 
	PRIMARY KEY (invite)
);
INSERT INTO "rooms" VALUES('yri5497JJur3MMNhkrukIg',10,'{"game":"backgammon","table":"1.WyJiYWNrZ2FtbW9uIixbW1swLDAsMCwwLDAsMCw1LDAsNCwwLDAsMCwwLDQsMCwwLDAsMCwwLDAsMCwwLDAsMSwxLDBdLFswLDAsMCwwLDAsMCw1LDAsMywwLDAsMCwwLDUsMCwwLDAsMCwxLDAsMCwwLDAsMSwwLDBdXSwxLG51bGwsZmFsc2VdLG51bGxd","options":{},"dice":{"nonce":"2414be7910452fe7e1bf0f995fdbfe98893745a3360636e8d78aad1f2f8b675d","commitments":[["0ce16f2c028acb07452e09edc5fd9a2c2e86675045493ebca62dfb563cf67877"],["9b9a5018f2e3116729ca036703ec2f5c675a88dc7167c218442d8a72082964b2"]],"draws":2,"last":["1e7742ff5368940096a6aac8299f6c5e42e2bad4dc362ff0e252d2cc4dde9089","255f6af1ea5be58d526acd6b19f018c25db09bc7be9b8d969ad159f7d139d674"],"held":[null,null]},"names":["Ana","Борис"],"round":1,"began":0,"joined":true,"offer":{"seat":1,"options":{}}}',1798176540,'85259bdcae59ea43b03de88e953a3af711d4496efe42df02fadbcf54f08934bf',1,'01454a73081781e2',NULL,'fc463c4d6a51c73afe4e5341540ed56132e806ad94cd465e4198380174cf3bbb',1,'be827154a5a4c29d',NULL);
CREATE TABLE servers (
	id VARCHAR(16) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE UNIQUE INDEX rooms_by_host ON rooms (host_token_hash);
COMMIT;

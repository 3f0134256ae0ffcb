BEGIN TRANSACTION;
CREATE TABLE acts (
	invite VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	action TEXT, 
	links TEXT, 
	PRIMARY KEY (invite, version), 
	FOREIGN KEY(invite) REFERENCES rooms (invite) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',2,0,'669fc625baf75b0b-0',NULL,NULL);
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',3,1,'fdb4e41a849f5f1e-0',NULL,NULL);
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',4,0,'669fc625baf75b0b-1',NULL,NULL);
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',5,1,'fdb4e41a849f5f1e-1','{"values":[4,1],"type":"chance"}','["355d2af90e1b2de0c5e3f99c625b79229ff84376ad8fc0c18fa19482104e3e4a","63fa3b44484e35cbd8be2b79500079b6f815a03406d4c59eb60b4f276ca64c3f"]');
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',6,0,'669fc625baf75b0b-2','{"move":[[24,20],[24,23]],"type":"move"}',NULL);
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',7,0,'669fc625baf75b0b-3',NULL,NULL);
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',8,1,'fdb4e41a849f5f1e-2','{"values":[2,3],"type":"chance"}','["1e7742ff5368940096a6aac8299f6c5e42e2bad4dc362ff0e252d2cc4dde9089","255f6af1ea5be58d526acd6b19f018c25db09bc7be9b8d969ad159f7d139d674"]');
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',9,1,'fdb4e41a849f5f1e-3','{"move":[[24,21],[24,22]],"type":"move"}',NULL);
INSERT INTO "acts" VALUES('Vk_DuD5yiNMZRoPXouxSpg',10,1,'fdb4e41a849f5f1e-4',NULL,NULL);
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
	guest_token_hash VARCHAR(64), 
	guest_epoch INTEGER NOT NULL, 
	guest_tab VARCHAR(64), 
	PRIMARY KEY (invite)
);
INSERT INTO "rooms" VALUES('Vk_DuD5yiNMZRoPXouxSpg',10,'{"game":"backgammon","table":"1.WyJiYWNrZ2FtbW9uIixbW1swLDAsMCwwLDAsMCw1LDAsMywwLDAsMCwwLDUsMCwwLDAsMCwwLDAsMSwwLDAsMSwwLDBdLFswLDAsMCwwLDAsMCw1LDAsMywwLDAsMCwwLDUsMCwwLDAsMCwwLDAsMCwxLDEsMCwwLDBdXSwwLG51bGwsZmFsc2VdLG51bGxd","options":{},"dice":{"nonce":"f5a41bce0648d2ba259715a105796ce2fccdfcbafeef664137f051ef9bd63aa1","commitments":[["0ce16f2c028acb07452e09edc5fd9a2c2e86675045493ebca62dfb563cf67877"],["9b9a5018f2e3116729ca036703ec2f5c675a88dc7167c218442d8a72082964b2"]],"draws":2,"last":["1e7742ff5368940096a6aac8299f6c5e42e2bad4dc362ff0e252d2cc4dde9089","255f6af1ea5be58d526acd6b19f018c25db09bc7be9b8d969ad159f7d139d674"],"held":[null,null]},"names":["Ana","Борис"],"round":1,"began":0,"joined":true,"offer":{"seat":1,"options":{}}}',1798169464,'85259bdcae59ea43b03de88e953a3af711d4496efe42df02fadbcf54f08934bf',1,'669fc625baf75b0b','fc463c4d6a51c73afe4e5341540ed56132e806ad94cd465e4198380174cf3bbb',1,'fdb4e41a849f5f1e');
CREATE UNIQUE INDEX rooms_by_host ON rooms (host_token_hash);
CREATE UNIQUE INDEX acts_by_id ON acts (invite, seat, id);
COMMIT;

CREATE SCHEMA "catalog_facet";
--> statement-breakpoint
CREATE TABLE "catalog_facet"."attribute_values" (
	"attribute_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"label" text NOT NULL,
	"uses" integer NOT NULL,
	"spellings" json NOT NULL,
	CONSTRAINT "attribute_values_attribute_id_id_pk" PRIMARY KEY("attribute_id","id")
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."attributes" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"numeric" boolean NOT NULL,
	"unit" text,
	"uses" integer NOT NULL,
	"names" json NOT NULL,
	"units" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."state" (
	"id" integer PRIMARY KEY NOT NULL,
	"version" bigint DEFAULT 0 NOT NULL,
	"structure_version" bigint DEFAULT 0 NOT NULL,
	"next_product_ordinal" integer DEFAULT 0 NOT NULL,
	"next_variant_ordinal" integer DEFAULT 0 NOT NULL,
	"next_section_id" integer DEFAULT 1 NOT NULL,
	"currency" text,
	"aliases" json DEFAULT '[]'::json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."products" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"ordinal" integer NOT NULL,
	"version" bigint NOT NULL,
	"slug" text COLLATE "C",
	"name" text COLLATE "C",
	"seller" text COLLATE "C" NOT NULL,
	"published" boolean NOT NULL,
	"ever_published" boolean NOT NULL,
	"source_hash" text,
	"document" text,
	CONSTRAINT "products_ordinal_unique" UNIQUE("ordinal"),
	CONSTRAINT "products_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."sections" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"parent_id" text COLLATE "C",
	"name" text NOT NULL,
	"slug" text NOT NULL,
	"position" integer NOT NULL,
	"origin" text NOT NULL,
	"deleted" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."variants" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"ordinal" integer NOT NULL,
	"product_id" text COLLATE "C",
	"sku" text COLLATE "C"
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."copies" (
	"kind" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"version" bigint NOT NULL,
	"state" json,
	CONSTRAINT "copies_kind_id_pk" PRIMARY KEY("kind","id")
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."index_parts" (
	"chunk" integer NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"version" bigint NOT NULL,
	"digest" text NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "index_parts_chunk_name_pk" PRIMARY KEY("chunk","name")
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."index_state" (
	"id" integer PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"fed" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."pins" (
	"section_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"products" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_facet"."synonyms" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "catalog_facet"."synonyms_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"phrases" json NOT NULL
);
--> statement-breakpoint
CREATE INDEX "products_by_change" ON "catalog_facet"."products" USING btree ("version","ordinal");--> statement-breakpoint
CREATE INDEX "variants_by_sku" ON "catalog_facet"."variants" USING btree ("sku") WHERE sku is not null;--> statement-breakpoint
CREATE INDEX "index_parts_by_version" ON "catalog_facet"."index_parts" USING btree ("version");
CREATE SCHEMA "filter_settings";
--> statement-breakpoint
CREATE TABLE "filter_settings"."attribute_values" (
	"attribute_id" text NOT NULL,
	"id" text NOT NULL,
	"version" bigint NOT NULL,
	"state" jsonb,
	CONSTRAINT "attribute_values_attribute_id_id_pk" PRIMARY KEY("attribute_id","id")
);
--> statement-breakpoint
CREATE TABLE "filter_settings"."attributes" (
	"id" text PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"state" jsonb
);
--> statement-breakpoint
CREATE TABLE "filter_settings"."sections" (
	"id" text PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"state" jsonb
);
--> statement-breakpoint
CREATE TABLE "filter_settings"."bindings" (
	"section_id" text PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"filter_ids" jsonb NOT NULL,
	"tooltip" text,
	"proposed" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "filter_settings"."filter_versions" (
	"slug" text NOT NULL,
	"version" integer NOT NULL,
	"definition" jsonb NOT NULL,
	"deleted" boolean NOT NULL,
	"saved_at" timestamp with time zone DEFAULT now() NOT NULL,
	"saved_by" text NOT NULL,
	CONSTRAINT "filter_versions_slug_version_pk" PRIMARY KEY("slug","version")
);
--> statement-breakpoint
CREATE TABLE "filter_settings"."filters" (
	"slug" text PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"definition" jsonb NOT NULL,
	"proposed" boolean NOT NULL,
	"deleted" boolean NOT NULL,
	"status" text NOT NULL,
	"failure" text
);
--> statement-breakpoint
CREATE TABLE "filter_settings"."groups" (
	"slug" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"tooltip" text,
	"position" integer NOT NULL
);
